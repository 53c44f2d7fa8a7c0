from fracas.campaign.creation import bestiary, make

__all__ = ["bestiary", "make"]
