"""Every write. An action checks, changes, and tells others once it has committed."""
