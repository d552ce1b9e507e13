FOLDER = __file__[: __file__.rfind("__init__")]  # for the stages and pictures beside the code
