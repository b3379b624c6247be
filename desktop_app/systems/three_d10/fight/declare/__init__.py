"""What may be declared, and the form that declares it."""
