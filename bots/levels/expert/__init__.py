"""The expert. It infers the hidden hands, then compares the legal moves on deals sampled from that belief."""
