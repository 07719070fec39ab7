% The board is laid from tiles of 3x3 squares.
on_a_tile_with_water(sq((Column - 1) / 3 * 3 + (1..3), (Row - 1) / 3 * 3 + (1..3))) :- water(sq(Column, Row)).
