package org.sandtable.orders.scoping;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Body;
import org.sandtable.orders.syntax.Counter;
import org.sandtable.orders.syntax.Declaration;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.EnumLiteral;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Import;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Signature;
import org.sandtable.orders.syntax.SyntaxPackage;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.types.Type;

/**
 * What a name can mean at a place. Meanings come in layers, the nearest first: a function's names, the module's, the
 * imports'. The first layer that knows a name decides, and if it knows two meanings the name is ambiguous.
 */
public final class VisibleNames {
    private final ModuleSet modules;
    private final Map<EObject, ListMultimap<String, Named>> declaredIn = new HashMap<>();
    private final Map<Module, List<Layer>> moduleLayers = new HashMap<>();

    private record Layer(ListMultimap<String, Named> names, Predicate<Named> inReach) {
        Layer(ListMultimap<String, Named> names) {
            this(names, named -> true);
        }
    }

    public VisibleNames(ModuleSet modules) {
        this.modules = modules;
    }

    /** What {@code name} could mean in that reference of {@code user}: one thing if all is well. */
    public List<Named> meanings(EObject user, EReference reference, String name) {
        if (user instanceof Import) {
            var found = modules.isBuiltIn(user) ? modules.findBuiltIn(name) : modules.find(name);
            return found.map(List::<Named>of).orElse(List.of());
        }
        int dot = name.lastIndexOf('.');
        if (dot >= 0) {
            var layers = Syntax.imports(Syntax.moduleOf(user)).stream()
                    .filter(module -> Syntax.shortName(module).equals(name.substring(0, dot)))
                    .flatMap(module -> offeredBy(List.of(module)).stream());
            return search(layers.toList(), name.substring(dot + 1), suits(user, reference));
        }
        return search(layers(user), name, suits(user, reference));
    }

    /** What a name in braces means in a module's assembly language. */
    public Optional<Named> inAssembly(Module module, String name) {
        return search(moduleLayers.computeIfAbsent(module, this::layersOf), name, named -> true).stream()
                .findFirst();
    }

    /** The plain names that would do there. */
    public Set<String> candidates(EObject user, EReference reference) {
        var names = new TreeSet<String>();
        if (user instanceof Import) {
            modules.own().forEach(module -> names.add(module.getName()));
            return names;
        }
        for (Layer layer : layers(user)) {
            layer.names().entries().stream()
                    .filter(entry -> layer.inReach().and(suits(user, reference)).test(entry.getValue()))
                    .forEach(entry -> names.add(entry.getKey()));
        }
        return names;
    }

    /** All that a name could stand for there, whatever the place calls for; the nearest first, without those hidden. */
    public List<Named> inSight(EObject user) {
        var seen = new HashSet<List<Object>>();
        return layers(user).stream()
                .flatMap(layer -> layer.names().values().stream()
                        .filter(layer.inReach())
                        .sorted(Comparator.comparing(Named::getName, String.CASE_INSENSITIVE_ORDER)))
                .filter(named -> seen.add(List.of(named.getName(), named instanceof Signature)))
                .toList();
    }

    /** Whether importing a module would give a name a meaning there. */
    public static boolean offers(Module module, EObject user, EReference reference, String name) {
        return !search(offeredBy(List.of(module)), name, suits(user, reference)).isEmpty();
    }

    /** The parameter, variable or counter of the same name that a local declaration would hide. */
    public Optional<Named> hiddenBy(Named local) {
        EObject place = local instanceof Counter ? local.eContainer() : local;
        return search(localLayers(place), local.getName(), named -> true).stream()
                .findFirst();
    }

    private static List<Named> search(List<Layer> layers, String name, Predicate<Named> suits) {
        return layers.stream()
                .map(layer -> layer.names().get(name).stream()
                        .filter(layer.inReach().and(suits))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Types and events have places of their own, so a variable may share a name with one. */
    private static Predicate<Named> suits(EObject user, EReference reference) {
        if (!(user instanceof Expression)) {
            return reference.getEReferenceType()::isInstance;
        }
        if (user.eContainingFeature() == SyntaxPackage.Literals.CALL__CALLEE) {
            return named -> named instanceof FunctionDeclaration || named instanceof TypeDeclaration;
        }
        if (user.eContainingFeature() == SyntaxPackage.Literals.MEMBER_USE__RECEIVER) {
            return named -> !(named instanceof Signature || named instanceof EnumLiteral);
        }
        return named -> !(named instanceof Signature || named instanceof Module);
    }

    private List<Layer> layers(EObject user) {
        if (user instanceof MemberUse member) {
            return membersOf(member.getReceiver());
        }
        var layers = localLayers(user);
        layers.addAll(moduleLayers.computeIfAbsent(Syntax.moduleOf(user), this::layersOf));
        return layers;
    }

    private List<Layer> membersOf(Expression receiver) {
        var module = Syntax.target(receiver, Module.class);
        if (module.isPresent()) {
            return offeredBy(List.of(module.get()));
        }
        return Syntax.target(receiver, TypeDeclaration.class)
                .map(modules.types()::declared)
                .or(() -> Optional.of(modules.types().of(receiver)).filter(Type::isAggregate))
                .flatMap(modules.types()::declarationOf)
                .filter(declaration -> declaration instanceof EnumDeclaration
                        || Syntax.target(receiver, TypeDeclaration.class).isEmpty())
                .map(declaration -> List.of(new Layer(namesIn(declaration))))
                .orElse(List.of());
    }

    private List<Layer> localLayers(EObject user) {
        var layers = new ArrayList<Layer>();
        for (EObject node = user; !(node.eContainer() instanceof Module); node = node.eContainer()) {
            EObject parent = node.eContainer();
            if (parent instanceof Body) {
                int start = offsetOf(node);
                layers.add(new Layer(namesIn(parent), named -> offsetOf(named) < start));
            } else if (node instanceof Body) {
                layers.add(new Layer(namesIn(parent)));
            }
        }
        return layers;
    }

    /** A scenario's modules come before the built-in ones, so that a name added to those breaks no one. */
    private List<Layer> layersOf(Module module) {
        List<Module> imports = Syntax.imports(module);
        var layers = new ArrayList<Layer>();
        layers.add(new Layer(namesIn(module)));
        layers.add(new Layer(byName(literals(module.getDeclarations().stream()))));
        layers.addAll(offeredBy(
                imports.stream().filter(each -> !modules.isBuiltIn(each)).toList()));
        layers.addAll(offeredBy(imports.stream().filter(modules::isBuiltIn).toList()));
        ListMultimap<String, Named> shortNames = ArrayListMultimap.create();
        imports.forEach(imported -> shortNames.put(Syntax.shortName(imported), imported));
        layers.add(new Layer(shortNames));
        return layers;
    }

    private static List<Layer> offeredBy(List<Module> imports) {
        List<Declaration> offered = imports.stream()
                .flatMap(imported -> imported.getDeclarations().stream())
                .filter(declaration -> !declaration.isPrivate())
                .toList();
        return List.of(new Layer(byName(offered.stream())), new Layer(byName(literals(offered.stream()))));
    }

    private static Stream<EnumLiteral> literals(Stream<Declaration> declarations) {
        return declarations
                .filter(EnumDeclaration.class::isInstance)
                .flatMap(declaration -> ((EnumDeclaration) declaration).getLiterals().stream());
    }

    private ListMultimap<String, Named> namesIn(EObject parent) {
        return declaredIn.computeIfAbsent(
                parent,
                key -> byName(parent.eContents().stream()
                        .filter(Named.class::isInstance)
                        .map(Named.class::cast)));
    }

    private static ListMultimap<String, Named> byName(Stream<? extends Named> declarations) {
        ListMultimap<String, Named> names = ArrayListMultimap.create();
        declarations.forEach(named -> names.put(named.getName(), named));
        return names;
    }

    private static int offsetOf(EObject node) {
        return NodeModelUtils.findActualNodeFor(node).getTotalOffset();
    }
}
