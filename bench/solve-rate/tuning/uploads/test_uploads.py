import unittest

from uploads import safe_name, split_extension, unpacked_name, unused_name


class UploadsTest(unittest.TestCase):
    def test_split_extension(self):
        self.assertEqual(split_extension("notes.v2.txt"), ("notes.v2", ".txt"))
        self.assertEqual(split_extension(".profile"), (".profile", ""))

    def test_safe_name(self):
        self.assertEqual(safe_name(" my  photo (1).png"), "my_photo_1_.png")

    def test_unpacked_name(self):
        self.assertEqual(unpacked_name("data.csv.gz"), "data.csv")
        self.assertEqual(unpacked_name("server.log.gz"), "server.log")

    def test_free_name_is_kept(self):
        self.assertEqual(unused_name("a.pdf", []), "a.pdf")

    def test_taken_names(self):
        self.assertEqual(unused_name("a.pdf", ["a.pdf"]), "a-2.pdf")
        self.assertEqual(unused_name("a.pdf", ["a.pdf", "a-2.pdf"]), "a-3.pdf")
