"""The application, its main window, menus and welcome page."""
