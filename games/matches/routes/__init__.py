"""The routes of matches. They parse and answer: services write, and selectors read."""
