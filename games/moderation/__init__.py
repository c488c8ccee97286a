"""Safety among strangers: blocking and reporting players."""
