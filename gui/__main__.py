from gui.app import run

run()
