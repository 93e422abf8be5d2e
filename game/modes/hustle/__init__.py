"""The Hustle: five shifts as a crooked dealer."""
