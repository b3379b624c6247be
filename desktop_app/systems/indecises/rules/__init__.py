"""The rules outside a fight: graded tests, the matrix of attack against defence, and meetings."""
