package dev.waybake.internal.util;

/** Numbers distinct ints 0, 1, 2 and so on, in the order in which they are added. */
public final class IntIndex {
    private final IntList keys = new IntList();
    private final IntList usedSlots = new IntList();
    /** The key in the high half and its number plus one in the low half; 0 where empty. */
    private long[] slots = new long[64];

    /** The key's number, or -1. */
    public int find(int key) {
        return (int) slots[slotOf(key)] - 1;
    }

    /** The key's number, which is the former {@link #size} if the key is new. */
    public int add(int key) {
        int slot = slotOf(key);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
        }
        keys.add(key);
        occupy(slot, keys.size() - 1);
        if (2 * keys.size() > slots.length) {
            slots = new long[2 * slots.length];
            usedSlots.clear();
            for (int number = 0; number < keys.size(); number++) {
                occupy(slotOf(keys.get(number)), number);
            }
        }
        return keys.size() - 1;
    }

    public int key(int number) {
        return keys.get(number);
    }

    public int size() {
        return keys.size();
    }

    /** Forgets the keys, in time proportional to their count. */
    public void clear() {
        while (!usedSlots.isEmpty()) {
            slots[usedSlots.pop()] = 0;
        }
        keys.clear();
    }

    private void occupy(int slot, int number) {
        slots[slot] = (long) keys.get(number) << 32 | (number + 1);
        usedSlots.add(slot);
    }

    private int slotOf(int key) {
        int mask = slots.length - 1;
        int slot = (int) (key * 0x9E3779B97F4A7C15L >>> 33) & mask;
        while (slots[slot] != 0 && (int) (slots[slot] >> 32) != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
