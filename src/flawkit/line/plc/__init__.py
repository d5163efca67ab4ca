"""The handshake with a PLC, and the two protocols that carry it."""
