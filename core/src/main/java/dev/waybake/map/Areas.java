package dev.waybake.map;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable list of a world's areas, which finds one by name or by cell in constant time and allocates nothing. */
public final class Areas extends AbstractList<Area> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;
    private static final int BLOCK = GridMap.BLOCK;
    private static final int MOST_LISTED = 12;
    private static final Area[] NO_AREA = {};

    /** Those of a world that is one map. */
    public static final Areas NONE = new Areas(NO_AREA);

    private final Area[] all;
    /** A hash table that is at most half full. */
    private final @Nullable Area[] byName;
    /** For each block of the rectangle round them all: the areas that reach into it. */
    private final Area[][] byBlock;

    private final int left;
    private final int top;
    private final int across;
    private final int down;

    private transient volatile @Nullable Map<String, Area> groupByName;

    private Areas(Area[] all) {
        this.all = all;
        byName = new Area[4 * Integer.highestOneBit(all.length + 1)];
        left = Arrays.stream(all).mapToInt(Area::left).min().orElse(0);
        top = Arrays.stream(all).mapToInt(Area::top).min().orElse(0);
        long width = 1;
        long height = 1;
        for (Area area : all) {
            width = Math.max(width, (long) area.left() + area.width() - left);
            height = Math.max(height, (long) area.top() + area.height() - top);
        }
        MapInfo.checkSize(width, height);
        across = (int) (width - 1) / BLOCK + 1;
        down = (int) (height - 1) / BLOCK + 1;
        byBlock = new Area[across * down][];
        Arrays.fill(byBlock, NO_AREA);
        for (Area area : all) {
            fileByName(area);
            fileByBlock(area);
        }
    }

    /** These areas. Two that have one name, in any letter case, or that share a cell are refused. */
    public static Areas of(List<Area> areas) {
        if (areas instanceof Areas indexed) {
            return indexed;
        }
        return areas.isEmpty() ? NONE : new Areas(areas.toArray(NO_AREA));
    }

    @Override
    public Area get(int index) {
        return all[index];
    }

    @Override
    public int size() {
        return all.length;
    }

    /** The area with this name, in any letter case, or null. */
    public @Nullable Area find(String name) {
        return byName[slot(name)];
    }

    /** The area with this name, in any letter case. An unknown name is refused with the nearest valid ones. */
    public Area named(String name) {
        Area area = find(name);
        if (area != null) {
            return area;
        }
        String shown = name.length() <= BLOCK ? name : name.substring(0, BLOCK) + "...";
        if (isEmpty()) {
            throw new BadInputException("Unknown area '" + shown + "'; this map has no areas, so give the cell alone");
        }
        throw new BadInputException("Unknown area '" + shown + "'; "
                + (size() <= MOST_LISTED ? "the world has: " : "the nearest of " + size() + " names are: ")
                + stream()
                        .map(Area::name)
                        .sorted(Comparator.comparingInt(known -> typos(shown, known)))
                        .limit(MOST_LISTED)
                        .collect(Collectors.joining(", ")));
    }

    /** The area that holds a cell of the world, or null. */
    public @Nullable Area at(int worldX, int worldY) {
        int column = (worldX - left) / BLOCK;
        int row = (worldY - top) / BLOCK;
        if (column >= 0 && column < across && row >= 0 && row < down) {
            for (Area area : byBlock[row * across + column]) {
                if (area.contains(worldX, worldY)) {
                    return area;
                }
            }
        }
        return null;
    }

    /** The rectangle round an area and all that lie side by side with it. */
    Area groupOf(Area area) {
        Map<String, Area> known = groupByName;
        if (known == null) {
            known = new HashMap<>();
            Layout<Area> layout = new Layout<>();
            forEach(each -> layout.add(each, "", each));
            for (List<Area> group : layout.groups()) {
                Area box = Area.around(group);
                for (Area member : group) {
                    known.put(member.name(), box);
                }
            }
            groupByName = known;
        }
        return known.getOrDefault(area.name(), area);
    }

    /** A cell's x in its area; for a cell in none, the world's. */
    public int ownX(int worldX, int worldY) {
        Area area = at(worldX, worldY);
        return area == null ? worldX : area.ownX(worldX);
    }

    /** A cell's y in its area; for a cell in none, the world's. */
    public int ownY(int worldX, int worldY) {
        Area area = at(worldX, worldY);
        return area == null ? worldY : area.ownY(worldY);
    }

    /** A cell of the world as commands write it: {@code AREA:X,Y}, or {@code X,Y} if it is in no area. */
    public String label(int worldX, int worldY) {
        Area area = at(worldX, worldY);
        return area == null ? worldX + "," + worldY : area.label(area.ownX(worldX), area.ownY(worldY));
    }

    private void fileByName(Area area) {
        int slot = slot(area.name());
        if (byName[slot] != null) {
            throw new BadInputException("Two areas are named '" + area.name() + "'; rename one");
        }
        byName[slot] = area;
    }

    private void fileByBlock(Area area) {
        int x = area.left() - left;
        int y = area.top() - top;
        Area[] alone = {area};
        Set<Area> met = new HashSet<>();
        for (int row = y / BLOCK; row <= (y + area.height() - 1) / BLOCK; row++) {
            for (int column = x / BLOCK; column <= (x + area.width() - 1) / BLOCK; column++) {
                Area[] known = byBlock[row * across + column];
                byBlock[row * across + column] = known.length == 0 ? alone : joined(known, area, met);
            }
        }
    }

    private static Area[] joined(Area[] known, Area area, Set<Area> met) {
        for (Area other : known) {
            if (met.add(other) && area.overlaps(other)) {
                throw new BadInputException(
                        "The areas '" + other.name() + "' and '" + area.name() + "' overlap; move them apart");
            }
        }
        Area[] more = Arrays.copyOf(known, known.length + 1);
        more[known.length] = area;
        return more;
    }

    /** Where a name is in the table, or would go. */
    private int slot(String name) {
        int hash = 0;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash + (Character.isSurrogate(name.charAt(i)) ? 0 : fold(name.charAt(i)))) * 0x9E3779B1;
        }
        int slot = hash >>> Integer.numberOfLeadingZeros(byName.length - 1);
        for (Area area = byName[slot]; area != null && !area.name().equalsIgnoreCase(name); area = byName[slot]) {
            slot = (slot + 1) % byName.length;
        }
        return slot;
    }

    private static char fold(char letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    /** The fewest letters to add, drop or change in what was typed, for it to be some part of a name. */
    private static int typos(String typed, String name) {
        int[] row = new int[name.length() + 1];
        for (int i = 0; i < typed.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < name.length(); j++) {
                int changed = diagonal + (fold(typed.charAt(i)) == fold(name.charAt(j)) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(changed, 1 + Math.min(row[j], diagonal));
            }
        }
        return Arrays.stream(row).min().orElse(0);
    }

    /** Only the list travels; a {@link MapInfo} makes the index again. */
    private Object writeReplace() {
        return Arrays.asList(all);
    }
}
