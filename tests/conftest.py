def pytest_collection_modifyitems(items):
    """The browser tests are the longest, so one that started last would leave the other workers idle."""
    items.sort(key=lambda item: item.path.parent.name != "web")
