package dev.waybake.jobs.generate;

/** What a generated cell is, and its symbol in a drawn map with terrain costs. */
enum Land {
    PAVING('.'),
    MEADOW('2'),
    CAVE('3'),
    UNDERGROWTH('4'),
    MARSH('6'),
    BUILDING('#'),
    ROCK('#'),
    TREE('#'),
    WATER('#');

    final char symbol;

    Land(char symbol) {
        this.symbol = symbol;
    }

    boolean isWall() {
        return symbol == '#';
    }
}
