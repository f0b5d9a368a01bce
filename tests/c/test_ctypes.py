"""The shared library as a binding uses it: test_ctypes.py LIBRARY HEADER BLOB

The signatures are read from anim.h, so every function in it is called, also one that is added later.
"""
import ctypes
import re
import sys
import unittest
from ctypes import byref, c_bool, c_char, c_char_p, c_double, c_float, c_int32, c_size_t, c_uint32, c_void_p
from pathlib import Path

LIBRARY, HEADER, BLOB = sys.argv[1:4]
CODE = re.sub(r"/\*.*?\*/", "", Path(HEADER).read_text(), flags=re.S)
NUMBERS = {"bool": c_bool, "double": c_double, "float": c_float, "size_t": c_size_t, "uint32_t": c_uint32,
           "uint64_t": ctypes.c_uint64, "int32_t": c_int32, "anim_status": c_int32, "anim_loop": c_int32,
           "anim_list": c_int32, "void": None}
OK, UNKNOWN_CLIP, NULL_ARGUMENT = 0, 8, 256


def ctype(declaration):
    if re.fullmatch(r"const char\* ?\w*", declaration):
        return c_char_p
    is_pointer = re.search(r"[*\[]|anim_callback|anim_resolver", declaration)
    return c_void_p if is_pointer else NUMBERS[declaration.split()[0]]


anim = ctypes.CDLL(LIBRARY)
FUNCTIONS = {}
for result, name, parameters in re.findall(r"^(?!typedef)(\w[\w *]*?) (anim_\w+)\((.*?)\);", CODE, flags=re.M | re.S):
    FUNCTIONS[name] = result, [" ".join(parameter.split()) for parameter in parameters.split(",")]
    getattr(anim, name).restype = ctype(result)
    getattr(anim, name).argtypes = [ctype(parameter) for parameter in FUNCTIONS[name][1]]


class Event(ctypes.Structure):
    _fields_ = [("at", c_double), ("name", c_char_p), ("hook", c_char_p), ("data", c_void_p * 2), ("clip", c_void_p),
                ("player", c_void_p), ("index", c_size_t), ("weight", c_float), ("kind", c_int32), ("layer", c_char * 48)]


Callback = ctypes.CFUNCTYPE(None, c_void_p, ctypes.POINTER(Event))


class Binding(unittest.TestCase):
    def setUp(self):
        self.memory = []
        self.bank = (ctypes.c_uint64 * 32)()
        self.assertEqual(anim.anim_bank_open(self.bank, BLOB.encode(), 0), OK)
        self.addCleanup(anim.anim_bank_close, self.bank)

    def create(self, kind, size, *arguments):
        made = c_void_p()
        self.memory.append(ctypes.create_string_buffer(size))
        self.assertEqual(getattr(anim, f"anim_{kind}_create")(self.memory[-1], size, *arguments, byref(made)), OK)
        return made

    def puppet(self):
        return self.create("character", anim.anim_character_size(self.bank, b"puppet", None), None, self.bank, b"puppet", None)

    def test_a_character_plays_and_calls_back(self):
        puppet, heard = self.puppet(), []

        @Callback
        def hear(_, event):
            heard.append((event[0].name, event[0].at, anim.anim_advance(event[0].player, 1, None)))

        self.assertEqual(anim.anim_on(puppet, 0, None, hear, None, None), OK)
        self.assertEqual(anim.anim_play(puppet, None, anim.anim_bank_clip(self.bank, b"idle"), None), OK)
        self.assertEqual(anim.anim_advance(puppet, 750, None), OK)
        [(name, at, refusal)] = heard
        self.assertEqual((name, at), (b"step", 500))
        self.assertIn(b"handler", anim.anim_message(refusal))
        self.assertEqual(anim.anim_get_value(puppet, b"energy", 0), 6)
        world = ctypes.cast(anim.anim_world(puppet), ctypes.POINTER(c_float * 6))
        self.assertEqual(list(world[2]), [1, 0, 0, 1, 79, -20])

    def test_every_status_has_a_message_of_its_own(self):
        names = re.findall(r"ANIM_\w+", re.search(r"ANIM_OK,.*?}", CODE, flags=re.S)[0])
        first_for_c = names.index("ANIM_NULL_ARGUMENT")
        statuses = [*range(first_for_c), *range(NULL_ARGUMENT, NULL_ARGUMENT + len(names) - first_for_c), -1]
        self.assertEqual(len({anim.anim_message(status) for status in statuses}), len(statuses))
        self.assertEqual(anim.anim_message(first_for_c), anim.anim_message(255), "anim.h lacks a status of the runtime")

    def test_every_function_refuses_to_be_given_nothing(self):
        self.assertGreater(len(FUNCTIONS), 100)
        for name, (result, parameters) in FUNCTIONS.items():
            with self.subTest(name):
                function = getattr(anim, name)
                outcome = function(*(None if kind in (c_void_p, c_char_p) else 1 for kind in function.argtypes))
                if result == "anim_status":
                    self.assertIn(outcome, (NULL_ARGUMENT, UNKNOWN_CLIP))

    def test_no_function_reads_through_any_one_null(self):
        """Each pointer in turn is NULL, while the others are sound."""
        def sound(declaration):
            library = lambda: self.create("library", anim.anim_library_size(1, 1, 1), 1, 1, 1)
            makers = {
                r"(const )?anim_player\* \w+": self.puppet,
                r"(const )?anim_library\* \w+": library,
                r"(const )?anim_log\* \w+": lambda: self.create("log", anim.anim_log_size(1), 1),
                r"anim_stage\* \w+": lambda: self.create("stage", anim.anim_stage_size(1, None), library(), 1, None),
                r"const anim_bank\* \w+": lambda: self.bank,
                r"const anim_clip\* \w+": lambda: anim.anim_bank_clip(self.bank, b"swing"),
                r"const char\* \w+": lambda: b"puppet",
                r"anim_callback \w+": lambda: ignore,
                r"anim_resolver \w+": lambda: None,
            }
            for pattern, make in makers.items():
                if re.fullmatch(pattern, declaration):
                    return make()
            self.memory.append(ctypes.create_string_buffer(1024))
            return self.memory[-1] if ctype(declaration) is c_void_p else 1

        ignore = Callback(lambda *_: None)
        optional = r"\b(layer|log|options|user|library|extra|capacity|bank|target|node|slot|mask|sheet|id|name|callback|resolver)$"
        for name, (result, parameters) in FUNCTIONS.items():
            for place, missing in enumerate(parameters):
                if ctype(missing) in (c_void_p, c_char_p):
                    with self.subTest(function=name, null=missing):
                        outcome = getattr(anim, name)(*(None if at == place else sound(parameter)
                                                        for at, parameter in enumerate(parameters)))
                        if result == "anim_status" and not re.search(optional, missing):
                            self.assertIn(outcome, (NULL_ARGUMENT, UNKNOWN_CLIP))


unittest.main(argv=sys.argv[:1])
