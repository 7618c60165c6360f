"""One folder for each page that lies over the table."""
