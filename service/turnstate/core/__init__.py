"""Schemas, state, changes and value types. Pure: nothing here reads a file, a clock or a socket."""
