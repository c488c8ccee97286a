"""The views for matches. They parse requests and build answers; services write and selectors read."""
