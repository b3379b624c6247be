"""Character files, scripts and spreadsheets, in and out."""
