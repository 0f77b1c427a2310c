"""Modules, and the functions of neural networks."""

from . import functional as functional
from . import init as init
from . import utils as utils
from ._layers import *  # noqa: F403
from ._module import *  # noqa: F403
from ._stateless import *  # noqa: F403
