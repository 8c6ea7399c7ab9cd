"""Files for print services, virtual tabletops and spreadsheets."""
