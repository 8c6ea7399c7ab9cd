"""Pictures and icons, from their files to PDF objects."""
