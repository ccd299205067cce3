//! The text with its mentions, chains and Centering labels.

mod blocks;
mod input;
mod lines;
mod marks;
mod prose;
mod row;
mod words;

use std::rc::Rc;

use antecedent::Analysis;
use antecedent::document::MentionId;
use antecedent::resolve::ChainId;
use antecedent::share::{Flow, Switches};
use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use blocks::{Blocks, Sighting};

pub use marks::{Mark, Marks};

use antecedent_workspace::{Pick, Shared};

/// With more mentions than this, the figure is one tab stop and the arrow keys move within it.
const TAB_STOPS: usize = 24;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub analysis: Shared<Analysis>,
    /// Names the figure for screen readers.
    pub label: AttrValue,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub switches: Switches,
    #[prop_or_default]
    pub selected: Option<MentionId>,
    /// Without it the figure is read-only, and carries no `data-mention`, `data-chain` or `data-transition`.
    #[prop_or_default]
    pub on_pick: Option<Callback<Pick>>,
}

/// What the rows and the lines are drawn from.
struct Scene {
    props: Props,
    figure: Rc<antecedent::figure::Figure>,
}

impl Scene {
    fn new(props: &Props, old: Option<&Self>) -> Rc<Self> {
        let kept = old.filter(|old| old.props.analysis == props.analysis).map(|old| Rc::clone(&old.figure));
        let figure = kept.unwrap_or_else(|| antecedent::figure::Figure::new(&props.analysis).into());
        Rc::new(Self { figure, props: props.clone() })
    }

    fn is_interactive(&self) -> bool {
        self.props.on_pick.is_some()
    }

    fn flow(&self) -> Flow {
        self.props.switches.flow_for(&self.props.analysis.document)
    }

    /// A first mention stays veiled until its chain has a second, since its colour would give the answer away.
    fn is_veiled(&self, mention: MentionId) -> bool {
        let (veil, entities) = (self.props.marks.veil, &self.figure.entities);
        let chain = self.props.analysis.resolution.chains[mention];
        let second = entities.members[chain].get(1).copied().unwrap_or(mention);
        mention.max(second) >= veil.mention || entities.index(chain).is_some_and(|index| index >= veil.index)
    }

    fn is_short(&self) -> bool {
        self.props.analysis.document.mentions.len() <= TAB_STOPS
    }

    fn chain(&self, mention: MentionId) -> Option<ChainId> {
        let chain = self.props.analysis.resolution.chains.get(mention).copied();
        chain.filter(|_| self.props.marks.shows_chain(mention))
    }

    /// A long text has a tab stop at the selection and at the start of what is drawn.
    fn is_tab_stop(&self, mention: MentionId, first_drawn: MentionId) -> bool {
        self.is_short()
            || self.props.selected.filter(|&selected| selected >= first_drawn).unwrap_or(first_drawn)
                == mention
    }
}

pub enum Message {
    Sighted(Vec<Sighting>),
    Resized,
    /// The pointer or the focus moved onto this element.
    Entered(Option<Element>),
    Printing(bool),
}

pub struct Figure {
    root: NodeRef,
    scene: Rc<Scene>,
    blocks: Blocks,
    /// The mention under the pointer or with the focus.
    lit: Option<MentionId>,
    resizes: Option<ResizeObserver>,
    on_resize: Closure<dyn Fn()>,
    _listeners: Vec<EventListener>,
}

impl Component for Figure {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let window = gloo::utils::window();
        let listen = |name, message: fn(&Event) -> Message| {
            let link = context.link().clone();
            EventListener::new(&window, name, move |event| link.send_message(message(event)))
        };
        let listeners = vec![
            listen("pointerover", |event| Message::Entered(event.target_dyn_into())),
            listen("focusin", |event| Message::Entered(event.target_dyn_into())),
            listen("beforeprint", |_| Message::Printing(true)),
            listen("afterprint", |_| Message::Printing(false)),
        ];
        let link = context.link().clone();
        let scene = Scene::new(context.props(), None);
        let sighted = context.link().callback(Message::Sighted);
        Self {
            root: NodeRef::default(),
            blocks: Blocks::new(&scene.props.analysis.document, scene.flow(), sighted),
            scene,
            lit: None,
            resizes: None,
            on_resize: Closure::new(move || link.send_message(Message::Resized)),
            _listeners: listeners,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let (document, old_flow) = (&context.props().analysis.document, self.scene.flow());
        self.scene = Scene::new(context.props(), Some(&self.scene));
        if !std::sync::Arc::ptr_eq(document, &old.analysis.document) || self.scene.flow() != old_flow {
            self.blocks.divide(document, self.scene.flow());
            self.lit = None;
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Sighted(sightings) => return self.blocks.sight(&sightings),
            Message::Printing(printing) => return self.blocks.set_printing(printing),
            Message::Resized => self.overlay(),
            Message::Entered(element) => {
                let root = self.root.cast::<Element>();
                let lit = element
                    .zip(root)
                    .and_then(|(element, root)| input::indicated(&self.scene, &root, &element));
                if std::mem::replace(&mut self.lit, lit) != lit {
                    self.overlay();
                }
            }
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let scene = &self.scene;
        let document = &scene.props.analysis.document;
        let selected = scene.props.selected.filter(|&mention| mention < document.mentions.len());
        let pinned = scene.props.marks.pinned.or(selected).map(|mention| document.utterance_of(mention));
        let first_drawn =
            self.blocks.first_drawn().map_or(MentionId(0), |utterance| document.mentions_in(utterance).start);
        let class = classes!(
            "figure",
            scene.is_interactive().then_some("interactive"),
            scene.props.marks.pick_tokens.then_some("picks-tokens"),
            (!lines::shows_all(scene)).then_some("dense"),
            (scene.flow() == Flow::Prose).then_some("prose"),
            scene.props.switches.hides_centering.then_some("no-centering"),
            scene.props.switches.hides_singletons.then_some("no-singletons"),
        );
        let block = |utterances: std::ops::Range<usize>| match scene.flow() {
            Flow::Rows => utterances.map(|utterance| row::view(scene, utterance, first_drawn)).collect(),
            Flow::Prose => prose::view(scene, utterances, first_drawn),
        };
        html! {
            <div ref={&self.root} {class} role="group" aria-label={&scene.props.label}
                onclick={input::on_click(scene)} onkeydown={input::on_key(scene)}>
                <svg class="lines" aria-hidden="true" />
                { self.blocks.view(pinned, block) }
                { lines::legend(scene) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        let Some(root) = self.root.cast::<Element>() else { return };
        if first_render {
            self.resizes = ResizeObserver::new(self.on_resize.as_ref().unchecked_ref()).ok();
            self.resizes.iter().for_each(|observer| observer.observe(&root));
        }
        self.blocks.watch(&root);
        self.overlay();
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.resizes.iter().for_each(ResizeObserver::disconnect);
    }
}

impl Figure {
    /// The lines and the lit chain depend on layout and the pointer, so they bypass the virtual DOM.
    fn overlay(&self) {
        if let Some(root) = self.root.cast::<Element>() {
            input::light(&self.scene, &root, self.lit);
            lines::draw(&self.scene, &root, self.lit);
        }
    }
}

pub fn select_all(root: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let nodes = root.query_selector_all(selector).ok();
    nodes
        .into_iter()
        .flat_map(|nodes| (0..nodes.length()).filter_map(move |index| nodes.get(index)))
        .map(JsCast::unchecked_into)
}

fn number_in<T: From<usize>>(element: &Element, attribute: &str) -> Option<T> {
    element.get_attribute(attribute)?.parse::<usize>().ok().map(T::from)
}
