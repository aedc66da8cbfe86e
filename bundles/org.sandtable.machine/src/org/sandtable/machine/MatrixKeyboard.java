package org.sandtable.machine;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keys and joysticks wired as columns of switches.
 *
 * <p>Switches move one at a time, as under a careful typist: a chord's modifier closes first and opens last. The next
 * moves only when the program has come twice to the column of the last. A whole scan lies between those two visits,
 * wherever the scan begins, so the program never sees half a chord.
 */
public final class MatrixKeyboard implements Keyboard {
    /** Columns are numbered from 0 to 15, rows from 0 to 30. */
    public record Switch(int column, int row) {}

    private record Move(Switch moved, boolean closes) {}

    private static final int COLUMNS = 16;
    private static final int VISITS = 2;

    /** After this many reads of any one column the program is not coming, or has never left. */
    private static final int PATIENCE = 24;

    private final Map<Key, List<Switch>> layout;
    private final Set<Key> held = new LinkedHashSet<>();

    /** The first has been made and waits to be seen; the rest wait their turn. */
    private final Deque<Move> moves = new ArrayDeque<>();

    private final int[] closedRows = new int[COLUMNS];
    private final int[] reads = new int[COLUMNS];
    private int visits;
    private int lastSelection;
    private boolean read;

    /** The layout gives each key's switches in the order in which they close: modifiers first. */
    public MatrixKeyboard(Map<Key, List<Switch>> layout) {
        this.layout = Collections.unmodifiableMap(new LinkedHashMap<>(layout));
    }

    @Override
    public Set<Key> keys() {
        return layout.keySet();
    }

    @Override
    public void press(Key key) {
        if (layout.containsKey(key)) {
            layout.get(key).forEach(each -> moveUnlessHeld(each, true));
            held.add(key);
        }
    }

    @Override
    public void release(Key key) {
        if (held.remove(key)) {
            List<Switch> switches = layout.get(key);
            for (int i = switches.size() - 1; i >= 0; i--) {
                moveUnlessHeld(switches.get(i), false);
            }
        }
    }

    @Override
    public void releaseAll() {
        List.copyOf(held).forEach(this::release);
    }

    @Override
    public boolean isSettled() {
        return moves.isEmpty();
    }

    @Override
    public boolean hasBeenRead() {
        return read;
    }

    /** The program's read: given a bit for each selected column, returns a bit for each row with a closed switch. */
    public int scan(int selection) {
        int rows = peek(selection);
        if (!moves.isEmpty()) {
            noteScan(selection, rows);
        }
        lastSelection = selection;
        read = true;
        return rows;
    }

    /** As {@link #scan}, but the program is not taken to have seen anything. */
    public int peek(int selection) {
        int rows = 0;
        for (int rest = selection; rest != 0; rest &= rest - 1) {
            rows |= closedRows[Integer.numberOfTrailingZeros(rest)];
        }
        return rows;
    }

    /** Takes on the state of a keyboard with the same layout. */
    public void copyFrom(MatrixKeyboard other) {
        held.clear();
        held.addAll(other.held);
        moves.clear();
        moves.addAll(other.moves);
        System.arraycopy(other.closedRows, 0, closedRows, 0, COLUMNS);
        System.arraycopy(other.reads, 0, reads, 0, COLUMNS);
        visits = other.visits;
        lastSelection = other.lastSelection;
        read = other.read;
    }

    private void moveUnlessHeld(Switch moved, boolean closes) {
        if (held.stream().noneMatch(key -> layout.get(key).contains(moved))) {
            moves.add(new Move(moved, closes));
            if (moves.size() == 1) {
                makeFirstMove();
            }
        }
    }

    private void noteScan(int selection, int rows) {
        // Several columns at once can show that no key is down, but not which one is.
        boolean informs = Integer.bitCount(selection) == 1 ? selection != lastSelection : rows == 0;
        if (informs && (selection >> moves.element().moved().column() & 1) != 0) {
            visits++;
        }
        boolean overdue = false;
        for (int rest = selection; rest != 0; rest &= rest - 1) {
            overdue |= ++reads[Integer.numberOfTrailingZeros(rest)] == PATIENCE;
        }
        if (visits == VISITS || overdue) {
            moves.remove();
            if (!moves.isEmpty()) {
                makeFirstMove();
            }
        }
    }

    private void makeFirstMove() {
        Move move = moves.element();
        int column = move.moved().column();
        int bit = 1 << move.moved().row();
        closedRows[column] = move.closes() ? closedRows[column] | bit : closedRows[column] & ~bit;
        visits = 0;
        Arrays.fill(reads, 0);
    }
}
