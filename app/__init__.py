"""The wiring: settings, commands, routes, the running call and storage."""

import media.languages
from curriculum import LANGUAGE_FOLDERS

media.languages.use_folders(LANGUAGE_FOLDERS)
