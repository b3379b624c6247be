"""The preview of an import: what each table, column and row will come to."""
