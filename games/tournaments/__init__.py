"""An evening of many tables: rounds or a knockout, which runs itself once it has started."""
