package org.sandtable.ui.debug.machine;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IMemoryBlock;
import org.eclipse.debug.core.model.IMemoryBlockExtension;
import org.eclipse.debug.core.model.IMemoryBlockRetrieval;
import org.eclipse.debug.core.model.MemoryByte;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.machine.Labels;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.model.GameElement;
import org.sandtable.ui.debug.model.GameTarget;

/** The 64K that the CPU sees, opened at one address. It reads the latest suspension's copy, so no chip notices. */
public final class MemoryBlock extends GameElement implements IMemoryBlockExtension {
    private final String expression;
    private final int base;
    private final Set<Object> connections = ConcurrentHashMap.newKeySet();

    private MemoryBlock(GameTarget target, String expression, int base) {
        super(target);
        this.expression = expression;
        this.base = base;
    }

    /** @param expression a register, a name or an address */
    public static MemoryBlock at(String expression, GameTarget target) throws DebugException {
        try {
            Suspension stop = target.latestStop().orElseThrow(() -> new ExpressionException("Suspend the game first"));
            int address = new Labels(target.game().session().build().image()).addressOf(expression, stop);
            return new MemoryBlock(target, expression, address);
        } catch (ExpressionException e) {
            throw new DebugException(Status.error(e.getMessage()));
        }
    }

    /** The Memory view reads again by itself when the game stops, but not when something is changed. */
    public static void refreshAll(GameTarget target) {
        for (IMemoryBlock block :
                DebugPlugin.getDefault().getMemoryBlockManager().getMemoryBlocks(target)) {
            ((MemoryBlock) block).fireChangeEvent(DebugEvent.CONTENT);
        }
    }

    @Override
    public MemoryByte[] getBytesFromAddress(BigInteger address, long units) {
        return LongStream.range(0, units)
                .mapToObj(index -> byteAt(address.longValue() + index))
                .toArray(MemoryByte[]::new);
    }

    @Override
    public MemoryByte[] getBytesFromOffset(BigInteger offset, long units) {
        return getBytesFromAddress(getBigBaseAddress().add(offset), units);
    }

    private MemoryByte byteAt(long address) {
        if (address < 0 || address >= Memory.SIZE) {
            return new MemoryByte((byte) 0, (byte) 0);
        }
        int value = getDebugTarget().latestStop().orElseThrow().memory().peek((int) address);
        Optional<Integer> before =
                getDebugTarget().earlierStop().map(stop -> stop.memory().peek((int) address));
        var cell = new MemoryByte((byte) value);
        cell.setBigEndian(true);
        cell.setEndianessKnown(true);
        cell.setHistoryKnown(before.isPresent());
        cell.setChanged(before.orElse(value) != value);
        return cell;
    }

    @Override
    public boolean supportsValueModification() {
        return getDebugTarget().isSuspended();
    }

    @Override
    public void setValue(BigInteger offset, byte[] bytes) {
        setValue(offset.longValue(), bytes);
    }

    @Override
    public void setValue(long offset, byte[] bytes) {
        var poke = new Input.Poke(base + (int) offset, bytes.clone());
        game().run(session -> {
            try {
                session.change(poke);
            } catch (ExpressionException e) {
                Ui.refuse("Cannot Change Memory", e.getMessage());
            }
        });
    }

    @Override
    public String getExpression() {
        return expression;
    }

    @Override
    public long getStartAddress() {
        return base;
    }

    @Override
    public long getLength() {
        return Memory.SIZE - base;
    }

    @Override
    public byte[] getBytes() {
        var bytes = new byte[Memory.SIZE - base];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = byteAt(base + i).getValue();
        }
        return bytes;
    }

    @Override
    public BigInteger getBigBaseAddress() {
        return BigInteger.valueOf(base);
    }

    @Override
    public BigInteger getBigLength() {
        return BigInteger.valueOf(getLength());
    }

    @Override
    public BigInteger getMemoryBlockStartAddress() {
        return BigInteger.ZERO;
    }

    @Override
    public BigInteger getMemoryBlockEndAddress() {
        return BigInteger.valueOf(Memory.SIZE - 1);
    }

    @Override
    public int getAddressSize() {
        return 2;
    }

    @Override
    public int getAddressableSize() {
        return 1;
    }

    @Override
    public boolean supportsChangeManagement() {
        return true;
    }

    @Override
    public boolean supportBaseAddressModification() {
        return false;
    }

    @Override
    public void setBaseAddress(BigInteger address) throws DebugException {
        notSupported("A monitor stays at its address", null);
    }

    @Override
    public IMemoryBlockRetrieval getMemoryBlockRetrieval() {
        return getDebugTarget();
    }

    @Override
    public void connect(Object client) {
        connections.add(client);
    }

    @Override
    public void disconnect(Object client) {
        connections.remove(client);
    }

    @Override
    public Object[] getConnections() {
        return connections.toArray();
    }

    @Override
    public void dispose() {
        connections.clear();
    }
}
