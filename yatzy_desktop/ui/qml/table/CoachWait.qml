import Yatzy as Model
import "../controls"

// The wait for the tables that a computer player needs.
Preparing {
    required property Model.Application app

    strategies: app.strategies
    onFelt: true
}
