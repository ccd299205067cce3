fn main() {
    antecedent_www::start();
}
