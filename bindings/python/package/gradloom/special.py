# Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

# ruff: noqa: E501, E741, E743, I001
# fmt: off
"""The ops of PyTorch's `special`."""

from ._generated import (
    _special_expm1 as expm1,
    _special_log1p as log1p,
    _special_erf as erf,
    _special_exp2 as exp2,
    _special_xlogy as xlogy,
    _special_xlog1py as xlog1py,
    _special_logit as logit,
    _special_entr as entr,
    _special_sinc as sinc,
    _special_erfc as erfc,
    _special_erfinv as erfinv,
    _special_gammaln as gammaln,
    _special_digamma as digamma,
    _special_polygamma as polygamma,
    _special_multigammaln as multigammaln,
    _special_erfcx as erfcx,
    _special_ndtr as ndtr,
    _special_log_ndtr as log_ndtr,
    _special_expit as expit,
    _special_logsumexp as logsumexp,
    _special_softmax as softmax,
    _special_log_softmax as log_softmax,
)

__all__ = [
    "expm1",
    "log1p",
    "erf",
    "exp2",
    "xlogy",
    "xlog1py",
    "logit",
    "entr",
    "sinc",
    "erfc",
    "erfinv",
    "gammaln",
    "digamma",
    "polygamma",
    "multigammaln",
    "erfcx",
    "ndtr",
    "log_ndtr",
    "expit",
    "logsumexp",
    "softmax",
    "log_softmax",
]
