"""The station: sources (HTTP, folder, camera), one service that inspects, and sinks (history, PLC, pages)."""
