"""The admin pages for apps and for their webhook deliveries."""
