"""One function a result table: objects in, tidy frame out."""
