channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - clangxx=21.1.8
  - cmake=4.2
  - ninja=1.13
  - python=3.13
  - nodejs=22
