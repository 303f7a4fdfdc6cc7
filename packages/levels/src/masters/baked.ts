// Written by the bake script. Do not edit.
import type { FlightRow } from '../flight/entry';

// biome-ignore format: one level a line.
export const BAKED: readonly (readonly (readonly [grade: number, ...FlightRow])[])[] = [
  [
    [0, '7729bcde', 'AEX1:QZSpadrR8laMltvTMAgJ239', 1500, 750, 500, 500, 'one-use'],
    [4, '55ab86a1', 'AEX1:gFZzomnZ6SkTtORPE58nogghmKoVIwayOZ0SqfB5k8R0', 3192, 649, 527, 250],
    [5, 'c6478836', 'AEX1:gMYk6Wnp023pWIz6JaLTpFtDBJTLCqh02q3jMlek4hVS2Ep2JZz', 2556, 556, 611, 222],
    [5, '98391b56', 'AEX1:gSYkSlp6I5E6ciVNuks9FWnKi2j6Gix9lqY5xoSn6nq9XlyXZSjDmRXCW', 2878, 662, 528, 182],
    [5, 'c2224423', 'AEX1:gLYk6GWiypuQukyN2lTkT08kLMptUrreb7p8q19cb2psAznXAZ', 3259, 553, 633, 164],
    [4, '91801898', 'AEX1:gSZxKWja6dLSWeRZUrE6VLSeujaQosVZsatLJjeMAsjsOZ1mxqfEGpeeJ', 2838, 643, 517, 297],
    [5, 'fa944c3d', 'AEX1:gTYgShNJUlkZaSmTdp26SybenIiaWkLG0iytO1H0tVFbWZbd0USwDyVQeV', 2449, 667, 455, 182],
    [4, '79109069', 'AEX1:gRYkQno1rojp6JR3aVHkSciJatDBYqjCOpUl9OM61BU8r7ko8wEkml5s', 3292, 576, 544, 182],
    [5, '89789331', 'AEX1:gMYgQhUidktKyokicyciJpaQsqmqpCtVtxWpWw5XQ61O4BkjWQs', 2463, 677, 547, 283],
    [4, 'e403f05b', 'AEX1:gVYgSiaNSKQpdOZOROm80pWlMnpaQsXSsbRlS1VYtlWheF7XwbRNFMEBl185', 3203, 496, 739, 299],
    [4, '7d191757', 'AEX1:gUZxKJokiWR0lKm6TttK3pUUiJogwmlUspFPs19Nng8R1uyZBudSGEDVtHD', 3072, 615, 478, 161],
  ],
  [
    [0, 'f25b2a91', 'AEX1:VZSpadpWsqK2GGfkn2eI2HCpEP2X', 1333, 1000, 0, 0, 'gate'],
    [0, '99731fbc', 'AEX1:VZip6ciUqyI7SH2tzcMjYcCbEMOS', 1667, 667, 667, 333, 'shutter'],
    [4, '9fc2d22e', 'AEX1:gSZxKejaNokqUyypYnFCk7RNEFL1jVmtKvOW0a1u06B84N8sjYcCfktex', 3100, 563, 544, 300],
    [4, 'dddebade', 'AEX1:gdZxKEUulMk26SkTbtZkqXQkWRHyY6n8h0un2vMHe739mWc7RVvq7IjYSNiI2PBk02fx', 2864, 552, 636, 273],
    [4, 'b01a535e', 'AEX1:gQZzoRS0tN0k7aUy0tIQJPT6fYTq6n3k6wOFyGUtJWzkbCRsWEoOS5T', 3111, 448, 778, 222],
    [4, 'd2ae015b', 'AEX1:hEZxC6elKlKlZtKVKVO0XTFFx8eUY6rNiO7Qffjkwh3kNwclguyCW6r0iNhI2IjYyNkwDXoaLT', 3067, 601, 533, 200],
    [5, 'da8d8506', 'AEX1:gJZhCeiUnIlIlIlIlpaWlqINFQqwrMfbLlfsVd2RsODgC76W', 2438, 510, 750, 188],
    [5, 'c82e39ad', 'AEX1:gNYg6ETpTIkq0a1nQkSWKYI9O6dbrjmzrX7lWajtiNhI2LBr7uAl', 2926, 559, 630, 222],
    [5, '50e618e3', 'AEX1:gcYk6FuZW5UqTpKVtZ0LFH58gnVXr5SndmypTb8VcPjn8Xa251dLkbCRsRGx4Bo3e1w', 3000, 475, 750, 200],
    [5, 'ed9f23b0', 'AEX1:gWYgQlpaJInTdJ02iW05kp0IFmh8i1a24zUcnm8gddTsn2kjsiNhI2LD8bzrc', 3261, 615, 495, 182],
    [5, 'f2928ec1', 'AEX1:hBYk6Wj0siVOROnScjpJ2r0fSGFk2PqFnOrphmwPyp1mD8q3nH6Z1aytfeGRsJGxYASDZZH', 2927, 570, 589, 167],
  ],
  [
    [0, 'de12da6b', 'AEX1:VZirosqyJSIurOiKq0ZZXgBL3VPM', 1000, 1000, 0, 0, 'slider'],
    [4, '04aaf69b', 'AEX1:gRYgShNortPdtEkRJHp20W0JFCaU5rnOqRFY1qV2iUl6CL4KXgAeIQWr', 2605, 643, 529, 170],
    [5, '20a495b4', 'AEX1:gQYkShsiJKmSZKVK3RE6e0Sm0NFl6YhFDCKermvLHsu3bgwHgDZeDIx', 3577, 542, 639, 155],
  ],
  [
    [5, '21f6aa3a', 'AEX1:gYYkShujSpRCU6UQlKjaEaIKG6lqd590Cj6Lr2wTq0T7qEWoRzIjYSNiwCruedO', 2650, 508, 700, 300],
    [5, 'e47228ca', 'AEX1:gYZxKeiUcVrKKSlSlWZO0XQoWSzOiWNH2jDLL5s6zmg6aotnI0IjYSNiwC9H8aK', 3226, 528, 614, 330],
    [5, '71f32b9f', 'AEX1:gPYgQhMhtZ05ESRPNIlMhIsllU7pSq4isLKH6Xabpci0cjYcDJMiGY', 3418, 713, 424, 318],
    [5, '9f173780', 'AEX1:gXZxKFNEt6UyW8lMlumiaFCj2jH1kRXRFltJ1lj8j2vQuPcyu7I2EjYsCyrV74', 3030, 677, 484, 176],
    [4, 'dd2738c7', 'AEX1:hKZxC6elKlKlS0nrp0JpKhIrRNMUXHzw6plYO7RkTkz9RnJrTvfnVXMHYrsghmIRsJGxEbGRsmEm1Ozr', 3000, 445, 900, 200],
    [5, 'a58e77c1', 'AEX1:gdYgShloltO2nOk7TdolNDBRNPEStQiOqJO6TVK0zW80lctp82aN0xGwkbERseAPQCjW', 3012, 643, 500, 310],
    [4, '8f2ed0ec', 'AEX1:gVYk6WjuVNnp0lnlSlE6e7aPpCy9Mp8q8z39gz8GxR9O6SlFU3sjYcB5CFBu', 3364, 520, 611, 182],
    [4, '14ece4dc', 'AEX1:hOZxKEZtEmWlpKlpKlpKZTUhQsiPlZ1Pjqi007rRyCLxsdyd73mHLaCtKahbkZ4EkbCRsRGxkbIRsuETuicP', 3032, 556, 573, 158],
    [5, '835fe934', 'AEX1:gZYkQi6NaLKnvdpOR6cqLaNoowZCJcnoRQFFn1DUlXn2FZB86D7stzEbDgAJiW2A', 3045, 645, 511, 190],
  ],
];
