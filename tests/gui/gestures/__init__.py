"""What the tests of random gestures are made of.

`starts` opens some work among the files of `made_up`. A `Wanderer` then makes the gestures, with
`controls`, `views` and `menus`, inside the `fences`. `reach` notes where it has been, and `ending`
holds the window against the saved project.
"""
