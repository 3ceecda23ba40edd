from tests.catalogue.books import data_folder as data_folder
