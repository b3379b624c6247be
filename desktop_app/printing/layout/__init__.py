"""Laying blocks out on pages, whatever the document: type, marks, strips, columns and pages."""
