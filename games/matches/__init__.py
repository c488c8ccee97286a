"""Creating, finding, joining and playing matches: the routes, services, selectors and admin pages."""
