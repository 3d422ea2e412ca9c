# From this folder: conda env create -f environment.yml && conda activate boardlab
name: boardlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - networkx>=3.3
  - numpy>=1.26
  - scipy
  - plotly>=6.0
  - pydantic>=2.7
  - tomli-w>=1.0
  - voila>=0.5.8
  - pip
  - pip:
      # Boardlab itself, fluent.runtime, nashpy and the test tools
      - --editable .[dev]
