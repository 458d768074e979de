channels: [conda-forge, nodefaults]
dependencies:
  # From 22 on, clang-tidy skips the libraries' headers, which makes it several times faster.
  - clang-tools=22.1.0
  # For the compiler's own headers.
  - clang-22=22.1.0
  - python=3.13
