"""Learning the expert's policies by self-play. The server never imports this."""
