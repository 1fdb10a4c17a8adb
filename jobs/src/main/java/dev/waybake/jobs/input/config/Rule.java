package dev.waybake.jobs.input.config;

import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Corners;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A part of a profile that one key of a config, or one option, sets. */
public enum Rule {
    /** The set of moves. It comes first, as it says which of the others apply. */
    MOVES,
    /** When a diagonal may pass a corner. */
    CORNERS,
    /** The length of a diagonal. */
    DIAGONAL,
    /** Whose cost a step pays. */
    PAY,
    /** The side of the body. */
    SIZE,
    /** The extra cost beside walls. */
    BESIDE_WALLS,
    /** The tags of the links that it may not take, with commas between. */
    DENY;

    /** Its name in a config. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name on the command line. */
    public String option() {
        return "--" + key().replace('_', '-');
    }

    /** The profile with this part as a text says; {@code what} names the text in a refusal. */
    Profile set(Profile profile, String text, String what) {
        return switch (this) {
            case MOVES -> profile.withMoves(moves(text, what));
            case CORNERS -> profile.withCorners(oneOf(Corners.values(), text, what, "never, one or always"));
            case DIAGONAL -> checked(profile::withDiagonal, Words.number(text, '.', what), what);
            case PAY -> profile.withPay(oneOf(Pay.values(), text, what, "mean or enter"));
            case SIZE -> checked(profile::withSize, Words.whole(text, '.', what), what);
            case BESIDE_WALLS -> checked(profile::withBesideWalls, Words.number(text, '.', what), what);
            case DENY -> with(profile, profile.links(), List.of(text.split(",", -1)));
        };
    }

    /** Whether these moves have a use for it. Steps that are all straight keep to any rule for corners. */
    boolean suits(Moves moves) {
        return this == DIAGONAL ? moves == Moves.EIGHT : this != CORNERS || moves != Moves.CUSTOM;
    }

    /** The refusal of a value that would change nothing. */
    BadInputException unused(String what, Moves moves) {
        return new BadInputException(what + " has no meaning with "
                + (moves == Moves.CUSTOM
                        ? "custom moves, which are jumps; leave it out. For steps with diagonals of length 1, give moves: 8 and diagonal: 1"
                        : "moves that have no diagonals; leave it out, or give 8 moves"));
    }

    /** The profile with these links and denied tags in place of its own. */
    static Profile with(Profile old, List<Link> links, List<String> denied) {
        return new Profile(
                old.name(),
                old.moves(),
                old.customMoves(),
                old.corners(),
                old.diagonal(),
                old.pay(),
                old.size(),
                old.besideWalls(),
                old.terrain(),
                links,
                denied);
    }

    private static <T> Profile checked(Function<T, Profile> change, T value, String what) {
        return Words.at(what, () -> change.apply(value));
    }

    private static Moves moves(String word, String what) {
        return switch (Words.key(word)) {
            case "4", "4.0", "four" -> Moves.FOUR;
            case "8", "8.0", "eight" -> Moves.EIGHT;
            case "knight" -> Moves.KNIGHT;
            default ->
                throw new BadInputException(what + " is " + Words.quote(word)
                        + "; give 4, 8 or knight, or in a config a list such as [{dx: 2, dy: 0, length: 2.5}]");
        };
    }

    private static <T extends Enum<T>> T oneOf(T[] choices, String word, String what, String valid) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(what + " is " + Words.quote(word) + "; give " + valid));
    }
}
