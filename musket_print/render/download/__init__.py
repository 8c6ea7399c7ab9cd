"""What a player is handed: the printing guide and the download page."""
