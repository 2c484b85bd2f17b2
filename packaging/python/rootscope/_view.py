"""What `show` gives back."""

import hashlib
import shutil
from pathlib import Path

from ._files import PathLike, data_folder, replacing
from ._notebook import Output, current_cell, in_notebook
from ._program import Options, options_from, write_figure
from ._store import Entry


def _keep(entry: Entry) -> Path:
    """Copies the files out of the cache, since a figure's recipe names them."""
    digest = hashlib.sha256()
    for file in entry.files:
        digest.update(file.read_bytes())
    folder = data_folder() / "saved" / digest.hexdigest()[:16]
    folder.mkdir(0o700, parents=True, exist_ok=True)
    for file in entry.files:
        with replacing(folder / file.name) as partial:
            shutil.copyfile(file, partial)
    return folder / entry.features.name


class View:
    """Features that were shown, with their image and options."""

    def __init__(self, entry: Entry | OSError, options: Options) -> None:
        self._entry = entry  # Or why it could not be written.
        self._options = options
        self._cell = current_cell()

    @property
    def path(self) -> Path:
        """The file of features, in the cache. Its folder holds the other steps of a series."""
        return self._stored().features

    def save(self, path: PathLike, **options: object) -> Path:
        """Writes a .pdf, .svg, .png, .tiff, .gif or .mp4 file.

        The options are those of `rootscope figure`, and add to those that `show` was given. A list compares its values:
        `view.save("methods.pdf", method=["pseudo-root", "exact"])`.
        """
        chosen = self._options | options_from(options)
        entry = self._stored()
        has_recipe = chosen.get("no-recipe") != ["true"] and chosen.get("recipe") != ["false"]
        write_figure(_keep(entry) if has_recipe else entry.features, Path(path), chosen)
        return Path(path)

    def _stored(self) -> Entry:
        if isinstance(self._entry, OSError):
            raise self._entry
        if not self._entry.features.exists():
            raise FileNotFoundError("These features have made way for newer ones in the cache. Show them again.")
        return self._entry

    def __repr__(self) -> str:
        return f"<rootscope.View of {self._entry.features.name if isinstance(self._entry, Entry) else 'nothing'}>"

    def _ipython_display_(self) -> None:
        if not in_notebook():
            print(self)
        elif self._cell != current_cell():  # In its own cell, `show` has drawn it already.
            Output(self.path, self._options)
