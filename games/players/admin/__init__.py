"""The admin pages that find a player, show what support needs to know of them, and act on them."""
