# Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

# ruff: noqa: E501, E741, E743, I001
# fmt: off
"""The ops of PyTorch's `fft`."""

from ._generated import (
    _fft_fft as fft,
    _fft_fft2 as fft2,
    _fft_fftn as fftn,
    _fft_ifft as ifft,
    _fft_ifft2 as ifft2,
    _fft_ifftn as ifftn,
    _fft_rfft as rfft,
    _fft_rfft2 as rfft2,
    _fft_rfftn as rfftn,
    _fft_irfft as irfft,
    _fft_irfft2 as irfft2,
    _fft_irfftn as irfftn,
    _fft_hfftn as hfftn,
    _fft_hfft2 as hfft2,
    _fft_hfft as hfft,
    _fft_ihfftn as ihfftn,
    _fft_ihfft2 as ihfft2,
    _fft_ihfft as ihfft,
    _fft_fftshift as fftshift,
    _fft_ifftshift as ifftshift,
    _fft_fftfreq as fftfreq,
    _fft_rfftfreq as rfftfreq,
)

__all__ = [
    "fft",
    "fft2",
    "fftn",
    "ifft",
    "ifft2",
    "ifftn",
    "rfft",
    "rfft2",
    "rfftn",
    "irfft",
    "irfft2",
    "irfftn",
    "hfftn",
    "hfft2",
    "hfft",
    "ihfftn",
    "ihfft2",
    "ihfft",
    "fftshift",
    "ifftshift",
    "fftfreq",
    "rfftfreq",
]
