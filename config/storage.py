from servestatic.storage import CompressedManifestStaticFilesStorage

IMPORT = '%(lead)s "%(url)s"'


class StaticStorage(CompressedManifestStaticFilesStorage):
    """Compressed files with hashed names once they are collected, and plain names until then."""

    # Only our own modules: Django would take an import in a library's comment for a real one.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r"""(?P<matched>(?P<lead>from|import) "(?P<url>\.[^"]+)")""", IMPORT),)),
    )

    def stored_name(self, name: str) -> str:
        return super().stored_name(name) if self.hashed_files else name
