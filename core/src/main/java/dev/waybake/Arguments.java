package dev.waybake;

import dev.waybake.map.BadInputException;

/** Refuses numbers that no query could use; {@code what} names the number in the message. */
final class Arguments {
    private Arguments() {}

    static double notNegative(double value, String what) {
        if (!(value >= 0)) {
            throw new BadInputException("The " + what + " is " + value + "; give 0 or more");
        }
        return value;
    }

    static double upTo(int most, double value, String what) {
        if (!(value >= 0 && value <= most)) {
            throw new BadInputException("The " + what + " is " + value + "; give 0 to " + most);
        }
        return value;
    }

    static double positive(double value, String what) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw new BadInputException("The " + what + " is " + value + "; give a finite number above 0");
        }
        return value;
    }

    static double finite(double value, String what) {
        if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
            throw new BadInputException("The " + what + " is " + value + "; give a finite number of 0 or more");
        }
        return value;
    }

    static void room(int length, long needed, String what) {
        if (length < needed) {
            throw new BadInputException("The array of " + what + " holds " + length + "; give one of " + needed);
        }
    }
}
